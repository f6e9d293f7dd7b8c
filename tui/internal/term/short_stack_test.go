package term

import (
	"testing"

	tea "charm.land/bubbletea/v2"
)

func TestAShortStackAllocatesNothingForItsCaller(t *testing.T) {
	var handled int
	s := newShortStack(func(tea.Msg) tea.Cmd { handled++; return tea.Quit })
	msg := new(received)
	allocations := testing.AllocsPerRun(1000, func() {
		if s.handle(msg) == nil {
			t.Fatal("the command was lost")
		}
	})
	if allocations > 0 || handled < 1000 {
		t.Errorf("%v allocations a message, %d handled", allocations, handled)
	}
}
