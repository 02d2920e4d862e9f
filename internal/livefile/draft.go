package livefile

// Capture returns what [Restore] needs to bring back the unsaved edits: the file that they were
// made to, and a function, which may run on any goroutine, that gives the edited one.
func Capture(f *File) (base []byte, edited func() []byte) {
	if f.content.Clashing() {
		return f.agreed, f.content.Text() // so that restoring meets the clash again
	}
	return f.data, f.content.Text()
}

// Restore is [File.Switch] to base, followed by the captured edits as one step.
// What has happened to the file since is merged like any outside change.
func Restore(f *File, name, path string, base, edited []byte) error {
	draft := "the draft of " + name
	if err := f.content.Validate(draft, edited); err != nil {
		return err
	}
	if err := f.Switch(name, path, base); err != nil {
		return err
	}
	err := f.content.Restore(draft, edited)
	if err == nil {
		Reload(f)
	}
	return err
}
