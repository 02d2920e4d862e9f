package schemafile

// provide has no folder to keep a schema in, so a browser's build leaves the schemas out.
func provide(_, _ string) bool { return false }
