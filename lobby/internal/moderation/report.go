package moderation

import (
	"errors"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/usage"
)

// KeepClosedReports is how long one stays after an admin has closed it.
const KeepClosedReports = 30 * 24 * time.Hour

// NewReport writes up a complaint about somebody, with the chat around it, for the caller to store.
func (d *Desk) NewReport(by store.Named, name, text string, around chat.Log) (r store.Report, err error) {
	r.At, r.Reporter = time.Now(), by
	if r.Text, err = chat.Clean(text); err != nil {
		return r, err
	}
	for _, line := range around {
		r.Chat = append(r.Chat, store.ChatLine{At: line.At, From: line.From, Text: line.Text})
	}
	for line := range around.By(name) {
		r.Culprit = culpritOf(line.From, line.Origin) // who may have left by now
	}
	if !r.Address.IsValid() && r.Keys == nil {
		if found, err := d.findByName(name); err == nil {
			r.Culprit = found
		} else if r.Subject.Name == "" {
			return r, err
		}
	}
	if !d.KeepAddresses {
		r.Address = netip.Addr{}
	}
	return r, nil
}

// reportNumbered loads the report whose number an admin has typed.
func (d *Desk) reportNumbered(word string) (store.Report, error) {
	id, _ := strconv.ParseInt(word, 10, 64)
	r, err := d.Store.Report(id)
	if errors.Is(err, store.ErrNotFound) {
		err = refuse.UnknownID.About(word)
	}
	return r, err
}

// ListReports lists the open ones, or the closed.
func (d *Desk) ListReports(args []string) (Listing, error) {
	args, page, err := usage.CutPage("admin reports", args, 1, MaxRows)
	if err != nil {
		return Listing{}, err
	}
	closed := len(args) > 0 && strings.EqualFold(args[0], "closed")
	if len(args) > 0 && !closed && !strings.EqualFold(args[0], "open") {
		return Listing{}, refuse.BadOption.About(args[0])
	}
	shown := NewListing("id", "time", "from", "about", "text")
	reports, err := d.Store.Reports(closed, page.Needed())
	for _, r := range reports {
		shown.Add(number(r.ID), account.FormatTime(r.At), r.Reporter.Name, r.Subject.Name, r.Text)
	}
	return shown.turnTo(page), err
}

// ShowReport lists the chat around one, and last its own text.
func (d *Desk) ShowReport(args []string) (Listing, error) {
	r, err := d.reportNumbered(args[0])
	shown := NewListing("time", "from", "text")
	for _, line := range r.Chat {
		shown.Add(account.FormatTime(line.At), line.From.Name, line.Text)
	}
	shown.Add(account.FormatTime(r.At), r.Reporter.Name, "[reports "+r.Subject.Name+"] "+r.Text)
	return shown, err
}

// CloseReport marks one as dealt with.
func (d *Desk) CloseReport(word string) error {
	r, err := d.reportNumbered(word)
	if err == nil {
		err = d.Store.CloseReport(r.ID, time.Now())
	}
	if errors.Is(err, store.ErrNotFound) {
		return refuse.AlreadyClosed
	}
	return err
}

// EraseReport forgets one at once.
func (d *Desk) EraseReport(word string) error {
	id, _ := strconv.ParseInt(word, 10, 64)
	err := d.Store.EraseReport(id)
	if errors.Is(err, store.ErrNotFound) {
		return refuse.UnknownID.About(word)
	}
	return err
}
