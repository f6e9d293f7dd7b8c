//go:build !race

package simulation

const (
	defaultCommands = 40000
	defaultRepeats  = 4
)
