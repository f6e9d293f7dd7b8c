package world

import (
	"strconv"

	"tsuefa/lobby/internal/outbox"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/protocol"
)

func (w *World) newOutbox() *outbox.Outbox {
	return outbox.New(w.Loop, outbox.Config{
		Compose: w.compose, OnSend: w.OnSend, OnFailure: func(cause error) { w.SetProblem(MessagesFailing, cause) },
	})
}

// SetReceivers changes where messages are sent.
func (w *World) SetReceivers(r outbox.Receivers) {
	w.Outbox.SetReceivers(r)
	for s := range w.sessions {
		w.show(s)
	}
}

// compose makes a message from what is true now. It reports false if nothing is left to say.
func (w *World) compose(channel outbox.Channel, rows []store.Outgoing) (m protocol.Outgoing, ok bool) {
	switch channel {
	case outbox.Notify:
		m.Phone = w.phoneMessage(rows)
	case outbox.Announce:
		m.Club = w.clubMessageInQuota(rows[0])
	case outbox.Alert:
		m.Alert = w.reportsAlert(rows)
	}
	return m, m != protocol.Outgoing{}
}

// AlertOfReport tells the server's host of a new report.
func (w *World) AlertOfReport(number int64) {
	w.Outbox.Add(outbox.Alert, store.Outgoing{Kind: "report", Code: strconv.FormatInt(number, 10)}, outbox.GatherFor)
}

// reportsAlert makes one alert of some reports. It leaves out those that an admin has closed meanwhile.
func (w *World) reportsAlert(rows []store.Outgoing) *protocol.Alert {
	var open []protocol.ReportHeading
	for _, row := range rows {
		number, _ := strconv.ParseInt(row.Code, 10, 64) // no report has the number 0
		if r, found := w.Store.Report(number); found && !r.Closed {
			open = append(open, protocol.ReportHeading{Number: r.ID, Subject: r.Subject.Name})
		}
	}
	if len(open) == 0 {
		return nil
	}
	return &protocol.Alert{Reports: open}
}
