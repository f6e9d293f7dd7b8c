package refuse

// Refusals of a tournament's options.
var (
	BadFormat      = refusal("bad_format", `"%s" is not a format: they are arena and swiss`)
	TournamentMode = refusal("tournament_mode", `a tournament is for duel or pairs, and not "%s"`)
	OutOfRange     = refusal("out_of_range", "that is out of range: write %s")
	ArenaOnly      = refusal("arena_only", `"%s" is for an arena; a Swiss has rounds=`)
	SwissOnly      = refusal("swiss_only", `"%s" is for a Swiss; an arena has a live clock, and runs for the time in for=`)
	NeedsClock     = refusal("needs_clock", "a rated Swiss needs a clock, such as clock=3+2, so that no player can hold up a round")
	NeedsStart     = refusal("needs_start", "a tournament that repeats needs a start: add at=19:00 or in=2h")
	NoSuchDate     = refusal("no_such_date", "the calendar has no date %s: write the year, the month and the day")
	StartPassed    = refusal("start_passed", "that start is in the past: on the server it is now %s")
	StartTooFar    = refusal("start_too_far", "that start is more than a year ahead: the last day is %s")
	TitleTooLong   = refusal("title_too_long", "a title may have at most %s characters")
	TitleClosed    = refusal("chat_closed", "a %s counts as chat, which is turned off on this server: ask an admin to set it").About("title")
	TitleNew       = refusal("chat_established", "a %s counts as chat, which here is for accounts that are a day old and have finished a match: ask an admin to set it").About("title")
)

// Refusals in tournaments.
var (
	InTournament       = refusal("in_tournament", "this table is a tournament's, which seats you for your next match itself")
	TooManyTournaments = refusal("too_many_tournaments", "you may have %s tournaments at a time: cancel one, or wait until one is over")
	TooFewEntrants     = refusal("too_few_entrants", "too few have entered: it takes %s players")
	TournamentFull     = refusal("tournament_full", "the tournament is full: the limit is %s entrants")
	TournamentBegun    = refusal("tournament_begun", "the tournament has already begun")
	TournamentOver     = refusal("tournament_over", "the tournament is over")
	NotAtPodium        = refusal("not_at_podium", "only a tournament that has ended can be run again, and only from its page: send watch CODE first")
	NotOrganiser       = refusal("not_organiser", "only the organiser or an admin may do that")
	NotEntered         = refusal("not_entered", "you have not entered that tournament")
	NoEntrant          = refusal("no_entrant", `nobody called "%s" has entered`)
	PartnerEntered     = refusal("partner_entered", "%s already plays in this tournament without you: unpair, and enter alone")
	PartnerWithdrew    = refusal("partner_withdrew", "%s has withdrawn or left your pair: to play on, pair up with them and enter again")
	Barred             = refusal("barred", "%s was removed from this tournament")
)
