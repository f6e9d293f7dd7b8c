package term

// dialect holds the keys that a family of terminals spells unlike xterm and rxvt,
// which ultraviolet knows. The sequences lack their "ESC [".
type dialect struct {
	keys map[string]string
	only bool // every other sequence of one letter is a function key
}

var (
	linuxKeys = dialect{keys: map[string]string{"[A": F1}}
	sunKeys   = dialect{keys: map[string]string{"3z": Delete, "214z": Home, "220z": End, "216z": PageUp, "222z": PageDown, "224z": F1}}
	scoKeys   = dialect{only: true, keys: map[string]string{
		"A": Up, "B": Down, "C": Right, "D": Left, "H": Home, "F": End, "I": PageUp, "G": PageDown, "M": F1, "Z": BackTab,
	}}
)

func (c Client) dialect() *dialect {
	switch {
	case c.is("cons25", "sco", "putty-sco"):
		return &scoKeys
	case c.is("sun", "xterm-sun"):
		return &sunKeys
	}
	return &linuxKeys // also Cygwin's, and PuTTY's on request
}

// complete reports whether a CSI or SS3 sequence, spelled in 7 bits, has reached its end.
func (t *dialect) complete(seq []byte) bool {
	csi, last := seq[1] == '[', seq[len(seq)-1]
	switch {
	case csi && !t.only && seq[2] == 'M': // a click in the oldest encoding
		return len(seq) == 6
	case csi && !t.only && seq[2] == '[': // a function key on the Linux console
		return len(seq) == 4
	case last == '$': // Shift on rxvt, unless it is inside a report on a mode
		return len(seq) <= len("\x1b[23$")
	}
	return last >= '@'
}

// key returns the name of a whole sequence, if the dialect has the say about it.
func (t *dialect) key(seq []byte) (name string, known bool) {
	if seq[1] != '[' {
		return "", false
	}
	name, known = t.keys[string(seq[2:])]
	return name, known || t.only && len(seq) == 3
}
