// Package page joins a program to the web page that it runs in. The page's own half is
// page.js, among the site's files in internal/release. On the desktop there is no [Page].
package page

// Event is a link to follow, a file to open, a notice to show or news of another tab.
type Event struct {
	Link   string // a URL's fragment
	File   string // its name
	Data   []byte // its contents, up to a byte past the largest file that the program opens
	Notice string
	// Shelved says that another tab has saved, renamed or deleted a level, a preset or a pack.
	Shelved bool
}
