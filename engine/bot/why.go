package bot

// Why is the reason for a hint.
type Why uint8

// The reasons.
const (
	WhyFormation    Why = iota // this formation keeps the captain behind the others
	WhyThrow                   // no sign is better than another, so this one is random
	WhyTakeCaptain             // the attacked figure may well be the captain
	WhyGoodOdds                // the attack is likelier to win than to lose
	WhyProbe                   // the attack is a risk, but it shows what the figure is
	WhySaveCaptain             // the captain goes where it is safer
	WhyGuardCaptain            // the move deals with a foe that is near the captain
	WhyRetreat                 // the figure leaves one that probably beats it
	WhyHunt                    // the figure closes in on one that it probably beats
	WhyAdvance                 // the fighter goes toward the foes
	WhyBait                    // the dynamite invites an attack
	WhyRegroup                 // the move gives nothing away, and waits for a better chance
	WhySwap                    // the winner has been seen, and another item serves better here
	WhyPretend                 // the winner's item serves well, and the others cannot be sure of it
)

var whyNames = [...]string{
	"formation", "throw", "take_captain", "good_odds", "probe", "save_captain", "guard_captain",
	"retreat", "hunt", "advance", "bait", "regroup", "swap", "pretend",
}

// String returns a name that stays the same, for screens to translate.
func (w Why) String() string { return whyNames[w] }
