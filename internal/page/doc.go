// Package page joins the program to the web page that it runs in. The page's own half is
// page.js, among the site's files in internal/release. On the desktop this package is empty.
package page
