package protocol

// Outgoing is a message that leaves the server. One of its fields is set. It has only facts, which a front end puts
// into words.
type Outgoing struct {
	Phone *PhoneMessage
	Club  *ClubMessage
	Alert *Alert
}

// PhoneMessage tells one player of their new turns and inbox items.
type PhoneMessage struct {
	Topic    string // the player's secret
	Language string
	Test     bool    // the player has asked for a test message
	Turns    Matches // the daily matches in which it has become the player's turn
	Items    Inbox
}

// ClubNews says what a ClubMessage is about.
type ClubNews string

// The kinds of news for the club's chat.
const (
	ClubSeek            ClubNews = "seek" // live or daily
	ClubTable           ClubNews = "table"
	ClubTournament      ClubNews = "tournament"
	ClubTournamentMoved ClubNews = "tournament_moved"
	ClubTournamentSoon  ClubNews = "tournament_soon"
	ClubPodium          ClubNews = "podium"
)

// ClubMessage is one line for the club's chat.
type ClubMessage struct {
	News       ClubNews
	Offer      *Offer      // of a seek or a table
	FromBot    bool        // the offer is a bot's
	Tournament *Tournament // for all other news
	Podium     []Placing   // only their ranks and names
}

// Alert tells the host of new reports, or that a problem has begun or ended.
type Alert struct {
	Reports []ReportHeading
	Problem string // as "admin status" names it
	Cause   string // empty if the problem has ended
}

// ReportHeading is a report without its text and chat.
type ReportHeading struct {
	Number  int64
	Subject string
}

// Phone says whether a player gets messages on their phone.
type Phone uint8

// The states of a player's phone.
const (
	PhoneUnavailable Phone = iota // the server sends no messages to phones
	PhoneOff
	PhoneOn
)
