package refuse

// Refusals of puzzles, reviews and practice.
var (
	UnknownPuzzle = refusal("unknown_puzzle", `no puzzle has the ID "%s"`)
	NoPuzzle      = refusal("no_puzzle", "no puzzle waits for your move: ask for one with puzzle")
	WhichSeat     = refusal("which_seat", "you did not play in that match, so name a seat")
	Consulting    = refusal("consulting", "not while you play against people: finish that match first")
	CopiedMatch   = refusal("copied_match", "a running match has just been through the same position: try again later")
	BadPosition   = refusal("bad_position", `"%s" is no position to play on from: count the record's actions up to a point where that seat still plays`)
	NoTakeback    = refusal("no_takeback", "a move can be taken back only in a live match against the computer alone")
	NoMoveYet     = refusal("no_move_yet", "you have made no move to take back")
	TooManyCopies = refusal("too_many_copies", "wait a little: the limit is %s positions a minute to play on from or take back to, and less at a busy address")
	NoNextLevel   = refusal("no_next_level", "the next level is offered after a win against the computer alone, up to master")
)
