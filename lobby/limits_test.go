package lobby

import "time"

// The numbers that players and hosts are promised. The tests have their own, so that they notice a change.
const (
	linkLife          = 10 * time.Minute
	establishedAge    = 24 * time.Hour
	fillAfter         = 5 * time.Second
	sweepEvery        = time.Hour
	keepNews          = 30 * 24 * time.Hour
	keepClosedReports = 30 * 24 * time.Hour

	copiesPerMinute    = 20
	smallLobby         = 64
	maxPeople          = 100
	maxListings        = 50
	maxHistory         = 50
	tournamentsPerPage = 50
)
