package main

import (
	"errors"
	"fmt"

	"tunecade/internal/disk"
	"tunecade/internal/playtest/report"
)

type csvFlag struct {
	CSV string `placeholder:"FILE" help:"Also write the results as a table for a spreadsheet."`
}

// checkWith makes sure, before any time is spent, that both the table and the page can be written.
func (f csvFlag) checkWith(page reportFlags) error {
	if f.CSV != "" && page.HTML != "" && disk.SameFile(f.CSV, page.HTML) {
		return fmt.Errorf("--csv and --html cannot both be %s", f.CSV)
	}
	return errors.Join(f.check(), page.checkHTML())
}

func (f csvFlag) check() error {
	const longestHeading = 4096 // bytes
	return checkReplaceable("--csv", f.CSV, "a table as playtest writes them", longestHeading, report.IsCSV)
}

func (f csvFlag) write(table func() ([]byte, error)) error {
	if f.CSV == "" {
		return nil
	}
	data, err := table()
	if err := errors.Join(err, f.check()); err != nil { // again, since a batch may take hours
		return err
	}
	return disk.WriteFile(f.CSV, data)
}
