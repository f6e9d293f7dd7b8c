package belief

import "tsuefa/engine"

// Prey returns the fighter that this one beats.
func Prey(fighter engine.Item) engine.Item { return (fighter+1)%3 + 1 }

// Predator returns the fighter that beats this one.
func Predator(fighter engine.Item) engine.Item { return fighter%3 + 1 }

// IsAttack reports whether an event's clash tells of the attack itself. A tie comes a second time, when its throw is decided.
func IsAttack(c engine.Clash) bool { return c.Outcome == c.Attacker.Item.Against(c.Defender.Item) }
