package command

import (
	"cmp"

	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

var notifyCommands = []command{
	{"notify on|off|test", step(notify)},
}

func notify(w *world.World, s *world.Session, args []string) (protocol.Reply, error) {
	switch args[0] {
	case "off":
		return protocol.Reply{}, s.Player.TurnPhoneOff()
	case "test":
		return protocol.Reply{}, cmp.Or(s.Player.TestPhone(), s.TakePhoneAllowance())
	}
	topic, err := s.TurnPhoneOn()
	if err != nil {
		return protocol.Reply{}, err
	}
	return protocol.Reply{Topic: topic, URL: w.Outbox.Link(topic)}, nil
}
