package refuse

// Refusals that keep one player from spoiling the evening of others.
var (
	AskedTooOften   = refusal("asked_too_often", "%s has not taken up your last invitations: let them ask you, or try again in half an hour")
	WaitAfterAborts = refusal("wait_after_aborts", "you have left several matches before your first move: seek again in %s min, or challenge a friend")
)
