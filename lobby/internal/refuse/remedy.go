package refuse

// Refusals of an admin's remedies, and because of them.
var (
	AlreadyVoid    = refusal("already_void", "that match has already been voided")
	AlreadyClosed  = refusal("already_closed", "that report has already been closed")
	NoTrace        = refusal("no_trace", "no address of %s is stored")
	BadFingerprint = refusal("bad_fingerprint", `"%s" is not a fingerprint: write SHA256: and 43 characters, as ssh-keygen -lf prints it`)
	HasKey         = refusal("has_key", "that key already opens the account %s")
	KeyInUse       = refusal("key_in_use", `that key opens the account %s, which is in use: add "replace" to take it away, which deletes an account that has no other`)
	KeyTooNew      = refusal("key_too_new", "an admin added this key after that match began, so it opens no seat there; you can watch")
)
