package protocol

// Friend is an account, as another sees it. An account that blocks the viewer is always shown as offline.
type Friend struct {
	Name    string `json:"name"`
	Online  bool   `json:"online"`
	Playing bool   `json:"playing"`
}

// Friends are those whom a player follows, the online ones first.
type Friends []Friend

func (Friends) isAnswer() {}

// MarshalJSON writes the list as "friends".
func (f Friends) MarshalJSON() ([]byte, error) { return object(fields{"friends": list(f)}) }

// Recent are a player's latest opponents and partners, newest first.
type Recent []Friend

func (Recent) isAnswer() {}

// MarshalJSON writes the list as "players".
func (r Recent) MarshalJSON() ([]byte, error) { return object(fields{"players": list(r)}) }

// Names are the completions of the start of a name.
type Names []string

func (Names) isAnswer() {}

// MarshalJSON writes the list as "names".
func (n Names) MarshalJSON() ([]byte, error) { return object(fields{"names": list(n)}) }

// Ignored is somebody whom a player does not hear. One who is blocked also
// cannot invite them, be paired with them, or sit at a table that they host.
type Ignored struct {
	Name    string `json:"name"`
	Blocked bool   `json:"blocked"`
}

// Ignores are those whom a player has muted or blocked, by name.
type Ignores []Ignored

func (Ignores) isAnswer() {}

// MarshalJSON writes the list as "ignored".
func (i Ignores) MarshalJSON() ([]byte, error) { return object(fields{"ignored": list(i)}) }
