package policy

import "tsuefa/engine/bot/internal/neural"

// An option less likely than this is left out of the gradient, unless it was taken.
const negligible = 0.002

// Learn adds to a gradient what makes the option that was taken likelier by its
// gain, and all the options more even by the variety.
func (c *Choice) Learn(gradient *neural.Net, taken int, gain, variety float64) {
	c.findSlopes(taken, gain, variety)
	var shared, piece neural.Layer
	for i := range c.Options {
		option := &c.Options[i]
		if c.slopes[i] != 0 {
			back := c.net.Back(gradient, &option.layer, c.slopes[i])
			gradient.Credit(&back, option.inputs)
			piece.Add(&back, 1)
		}
		if last := i+1 == len(c.Options) || c.Options[i+1].piece != option.piece; last && piece != (neural.Layer{}) {
			gradient.Credit(&piece, c.pieces[option.piece])
			shared.Add(&piece, 1)
			piece = neural.Layer{}
		}
	}
	gradient.Credit(&shared, c.shared)
}

// findSlopes keeps their sum at zero. Any rest would raise all scores alike, without end.
func (c *Choice) findSlopes(taken int, gain, variety float64) {
	c.slopes = c.slopes[:0]
	for i := range c.Options {
		c.slopes = append(c.slopes, c.Options[i].Score)
	}
	neural.Softmax(c.slopes)
	var kept, mean float64
	for i, p := range c.slopes {
		if p < negligible && i != taken {
			c.slopes[i] = 0
		}
		kept, mean = kept+c.slopes[i], mean+c.slopes[i]*c.Options[i].Score
	}
	for i, p := range c.slopes {
		p /= kept
		c.slopes[i] = gain*(neural.Flag(i == taken)-p) - variety*p*(c.Options[i].Score-mean/kept)
	}
}
