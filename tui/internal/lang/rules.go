package lang

// Section is one part of the rules. Its text has a paragraph on each line, and
// those that are house rules start with HouseMark.
type Section struct{ Title, Text string }

// Rules returns the rules of the game, in the order to read them.
func (l *Lang) Rules() (sections []Section) {
	for _, topic := range [...]string{"goal", "figures", "moving", "clash", "settle", "start", "throws", "end", "pairs", "secrets", "clocks", "daily"} {
		sections = append(sections, Section{l.T("rules." + topic + ".title"), l.T("rules." + topic)})
	}
	return sections
}

// HouseMark returns the mark of a house rule, such as "[house]".
func (l *Lang) HouseMark() string { return l.T("rules.house") }
