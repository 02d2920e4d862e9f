package level

import (
	"math"

	"tunecade/internal/schema"
	"tunecade/internal/tomlfile"
	"tunecade/tuning"
)

// Kind is a sort of thing, written in a file as [[Name]].
type Kind struct {
	Name       string
	Help       string
	Properties Properties

	// Tunes, if set, lets a thing have a table of tuning values, and says which.
	Tunes func(tuning.Field) bool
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

// pairs is what a new table for a thing holds.
func (k *Kind) pairs(t *Thing) []tomlfile.Pair {
	pairs := schema.Pairs(k.Properties, t)
	if !t.Tuning.Empty() {
		pairs = append(pairs, tomlfile.Pair{Key: TuningKey, Value: t.Tuning.Inline()})
	}
	return pairs
}

// Has reports whether things of the kind have a property.
func (k *Kind) Has(key string) bool { return k.Properties.Find(key) != nil }

// New returns a thing of this kind with every property at its fresh value.
func (k *Kind) New() Thing {
	t := k.Properties.New()
	t.Kind = k.Name
	return *t
}

// Fit returns t as a file could hold it: only this kind's properties, each within its range.
func (k *Kind) Fit(t *Thing) Thing {
	fitted := k.New()
	for _, p := range k.Properties {
		switch {
		case p.Kind == schema.TextKind:
			letters := []rune(p.Text(t))
			p.SetText(&fitted, string(letters[:min(len(letters), LongestText)]))
		case !math.IsNaN(p.Number(t)) && !p.Omitted(t):
			p.SetNumber(&fitted, p.Clamp(p.Number(t)))
		}
	}
	if k.Tunes != nil {
		fitted.Tuning = t.Tuning
		for _, f := range t.Tuning.Fields() {
			if !k.Tunes(f) {
				fitted.Tuning = fitted.Tuning.Without(f)
			}
		}
	}
	return fitted
}
