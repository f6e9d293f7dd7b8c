package plain

// tellPhone says what came of a "notify" command. The link has a line of its own, so that it can be copied.
func (ts *textSession) tellPhone(topic, link string, command []string) {
	if len(command) < 2 || command[0] != "notify" {
		return
	}
	switch l := ts.lang; command[1] {
	case "on":
		if link == "" {
			ts.say(l.T("phone.steps_topic"))
			ts.sayUnbroken(topic)
			ts.say(l.T("phone.text_commands"))
			return
		}
		ts.say(l.T("phone.text_link"))
		ts.sayUnbroken(link)
		ts.say(l.T("phone.text_steps") + "\n" + l.T("phone.secret") + "\n" + l.T("phone.text_commands"))
	case "off":
		ts.say(l.T("phone.is_off"))
	case "test":
		ts.say(l.T("phone.test_sent"))
	}
}
