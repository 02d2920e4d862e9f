package report

import (
	"bytes"
	_ "embed" // for the page
	"fmt"
	"html/template"
	"strings"
)

//go:embed page.html
var pageText string

// IsPage reports whether data is a page that [Report.HTML] wrote, in any release. They all begin and end alike.
func IsPage(data []byte) bool {
	const (
		start = "<!doctype html>\n<html lang=\"en-GB\">\n"
		end   = "these figures compare values, and are not measurements of people.</footer>\n</html>\n"
	)
	data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")) // as git may leave it on Windows
	return bytes.HasPrefix(data, []byte(start)) && bytes.HasSuffix(data, []byte(end))
}

// HTML returns the report as a page that needs no other file.
func (r Report) HTML() (_ []byte, err error) {
	page := struct {
		Report
		Charts []chart
		Body   template.HTML
	}{Report: r}
	switch {
	case r.body != nil:
		page.Tables = nil
		page.Body, err = r.body()
	case r.plots != nil:
		page.Charts, err = r.plots()
	default:
		page.Charts, err = charts(r.Subjects)
	}
	if err != nil {
		return nil, err
	}
	text, err := render(pageText, page)
	return []byte(text), err
}

// render fills in a template, which can ask for the colour of a subject.
func render[T any](layout string, data T) (template.HTML, error) {
	colour := func(subject int) string {
		c := palette[subject]
		return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	}
	var text strings.Builder
	err := template.Must(template.New("").Funcs(template.FuncMap{"colour": colour}).Parse(layout)).Execute(&text, data)
	return template.HTML(text.String()), err
}
