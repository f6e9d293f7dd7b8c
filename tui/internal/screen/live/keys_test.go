package live_test

import "tsuefa/tui/internal/tuitest"

const (
	enter = tuitest.Enter
	esc   = tuitest.Esc
	up    = tuitest.Up
	down  = tuitest.Down
	left  = tuitest.Left
	right = tuitest.Right
)

var (
	bubble = tuitest.Bubble
	pass   = tuitest.Pass
)
