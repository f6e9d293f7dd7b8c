package protocol

// Friend is an account, as another sees it. One who blocks the viewer is never online.
type Friend struct {
	Name            string
	Online, Playing bool
}

// Friends are those whom a player follows, the online ones first.
type Friends []Friend

func (Friends) isAnswer() {}

// Recent are a player's latest opponents and partners, newest first.
type Recent []Friend

func (Recent) isAnswer() {}

// Names complete the start of a name.
type Names []string

func (Names) isAnswer() {}

// Ignored is somebody whom a player does not hear. One who is blocked also
// cannot invite them, be paired with them, or sit at a table that they host.
type Ignored struct {
	Name    string
	Blocked bool
}

// Ignores are those whom a player has muted or blocked, by name.
type Ignores []Ignored

func (Ignores) isAnswer() {}
