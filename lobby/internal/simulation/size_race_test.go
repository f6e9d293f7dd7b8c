//go:build race

package simulation

// The race detector makes a command over ten times as slow.
const (
	defaultCommands = 4000
	defaultRepeats  = 1
)
