package level

import (
	"math"

	"tunecade/internal/schema"
)

// Kind is a sort of thing, written in a file as [[Name]].
type Kind struct {
	Name       string
	Help       string
	Properties Properties
}

type (
	// A Property is a field of [Thing] as one kind uses it. [Required] and [Optional] make one, and Within gives it another range.
	Property = schema.Field[Thing]
	// Properties is those of a kind, in the order in which they are written and shown.
	Properties = schema.Fields[Thing]
)

// Required is a property that a file must give. A new thing starts with the fresh value.
func Required(key string, fresh float64) Property {
	p := Optional(key)
	p.Optional, p.Fresh = false, fresh
	return p
}

// Optional is a property that is zero when it is left out.
func Optional(key string) Property {
	declared := thingFields.Find(key)
	if declared == nil {
		panic("level: Thing has no field for the key " + key)
	}
	p := *declared
	p.Optional = true
	return p
}

// Has reports whether things of the kind have a property.
func (k *Kind) Has(key string) bool { return k.Properties.Find(key) != nil }

// New returns a thing of this kind with every property at its fresh value.
func (k *Kind) New() Thing {
	t := k.Properties.New()
	t.Kind = k.Name
	return *t
}

// fit returns t as a file could hold it: only this kind's properties, each within its range.
func (k *Kind) fit(t *Thing) Thing {
	fitted := k.New()
	for _, p := range k.Properties {
		if v := p.Number(t); !math.IsNaN(v) && !p.Omitted(t) {
			p.SetNumber(&fitted, p.Clamp(v))
		}
	}
	return fitted
}
