package report

import (
	"bytes"
	_ "embed" // for the page
	"fmt"
	"html/template"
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
func (r Report) HTML() ([]byte, error) {
	plots, err := charts(r.Subjects)
	if err != nil {
		return nil, err
	}
	colour := func(subject int) string {
		c := palette[subject]
		return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	}
	var page bytes.Buffer
	layout := template.Must(template.New("").Funcs(template.FuncMap{"colour": colour}).Parse(pageText))
	err = layout.Execute(&page, struct {
		Report
		Charts []chart
	}{r, plots})
	return page.Bytes(), err
}
