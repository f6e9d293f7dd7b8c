package tui

// noteSeek remembers where the session plays while a seek stands, and forgets it
// when the seek has ended without leading anywhere.
func (r *root) noteSeek() {
	switch t := r.Status.Table; {
	case r.Status.Seek != nil:
		r.meanwhile = t
	case t == nil || r.meanwhile != nil && r.meanwhile.Code == t.Code:
		r.meanwhile = nil
	}
}

// tellOfSeek says, as a match opens, that a seek still stands or that it has led there.
func (r *root) tellOfSeek() {
	if r.Status.Seek != nil {
		r.Say(r.Lang.T("seek.stands"))
		return
	}
	if playing(r.meanwhile) {
		r.Say(r.Lang.T("seek.met"))
	}
	r.meanwhile = nil
}
