package lang

// RuleTopics names the sections of the rules, in the order to read them.
var RuleTopics = [...]string{"goal", "figures", "moving", "clash", "settle", "secrets", "start", "throws", "end", "pairs", "clocks", "daily"}

// Rule returns a section of the rules. Its text has a paragraph on each line, and needs no picture.
func (l *Lang) Rule(topic string) (title, text string) {
	return l.T("rules." + topic + ".title"), l.T("rules." + topic)
}
