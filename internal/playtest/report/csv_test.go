package report

import (
	"bytes"
	"encoding/csv"
	"testing"
)

func TestNamesStayTextAndNumbersStayNumbers(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+x": "'+x", "-2": "'-2", "@sum": "'@sum", "\t=x": "'\t=x", " =x": "' =x", "007": "'007", "1-2": "'1-2", "True": "'True",
		"a, \"b\"\nc": "a, \"b\"\nc", "Érable": "Érable", "./moon.toml": "./moon.toml",
	} {
		s := Subject{Preset: name, Level: name}
		file, err := s.csv([]string{"change"}, 1, func(int) []csvCell { return []csvCell{asNumber(-2.5)} })
		if err != nil {
			t.Fatal(err)
		}
		rows, err := csv.NewReader(bytes.NewReader(file)).ReadAll()
		if err != nil || rows[1][1] != want || rows[1][2] != want || rows[1][4] != "-2.5" {
			t.Errorf("%q: %q, %v", name, rows, err)
		}
	}
}
