//go:build race

package simulation

// The race detector makes a command over ten times as slow.
const (
	defaultCommands = 2000
	defaultRepeats  = 1
)
