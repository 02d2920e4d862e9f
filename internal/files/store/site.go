//go:build !js

package store

const (
	siteFile   = "site.json"
	siteFormat = 1
)

// Site is the address that links were last made for, or empty.
func (s *Store) Site() string {
	path, err := s.path(siteFile)
	if err != nil {
		return ""
	}
	file, _ := loadRecord[string](path, siteFormat) // the user is asked in any case
	return file.Data
}

// ChooseSite remembers the address that links are made for.
func (s *Store) ChooseSite(address string) error {
	return s.locked(siteFile, func(path string) error { return saveRecord(path, siteFormat, address) })
}
