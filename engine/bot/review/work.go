package review

// repeatsInPiece keeps a piece to some milliseconds.
const repeatsInPiece = 16

// work hands a review's pieces to its caller. Once the caller has given up, no more of them run.
type work struct {
	run func(piece func()) error
	err error
}

func (w *work) do(piece func()) {
	if w.err == nil {
		w.err = w.run(piece)
	}
}

func (w *work) repeat(times int, f func()) {
	for ; times > 0; times -= repeatsInPiece {
		w.do(func() {
			for range min(times, repeatsInPiece) {
				f()
			}
		})
	}
}
