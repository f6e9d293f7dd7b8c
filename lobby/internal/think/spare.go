package think

import (
	"context"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
)

// Spare runs a short piece of work that no match waits for, such as a part of a
// review. Only one such piece at a time asks for a core, and it does not count as
// load. So however many there are, a computer player waits for one at most, and
// loses none of its effort.
func (p *Pool) Spare(ctx context.Context, who person.Asker, piece func()) error {
	return p.spare.Take(ctx, who, func(int) error {
		select {
		case p.cores.all.running <- struct{}{}:
			defer p.cores.all.exit()
		case <-ctx.Done():
			return refuse.Shutdown
		}
		piece()
		return nil
	})
}
