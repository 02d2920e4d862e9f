package tuning

// Off holds, for each mechanic that came after the first release, the value that turns it off. A replay
// that lacks one of these keys gets it from here, and so plays out as it did. The classic preset sets them all.
var Off = []string{
	"survival.famine=0",
	"duel.toss_from=0",
}
