package main

import (
	"fmt"
	"slices"
	"time"
)

func (b *bench) row(what, measured, against string) {
	fmt.Fprintf(b.out, "| %s | %s | %s |\n", what, measured, against)
}

// compare reports a figure as a multiple of another.
func compare[T ~int64](b *bench, what string, measured, base T, format func(T) string) {
	b.row(what, fmt.Sprintf("%s, %.1f×", format(measured), float64(measured)/float64(base)), format(base))
}

func kilobytes(n int64) string { return fmt.Sprintf("%d KB", n>>10) }

func megabytes(n int64) string { return fmt.Sprintf("%d MB", n>>20) }

func millis(d time.Duration) string {
	if d >= time.Second {
		return fmt.Sprintf("%.2f s", d.Seconds())
	}
	return fmt.Sprintf("%.3g ms", float64(d)/float64(time.Millisecond))
}

// centile returns the value that the given share of the samples do not exceed.
func centile[T ~int64](samples []T, share float64) T {
	if len(samples) == 0 {
		return 0
	}
	slices.Sort(samples)
	return samples[int(share*float64(len(samples)-1))]
}

func median[T ~int64](samples []T) T { return centile(samples, 0.5) }

func shareWithin(samples []time.Duration, limit time.Duration) float64 {
	slices.Sort(samples)
	within, _ := slices.BinarySearch(samples, limit+1)
	return float64(within) / float64(max(len(samples), 1))
}
