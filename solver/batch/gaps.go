package batch

import (
	"cmp"
	"slices"

	"github.com/freecell/freecell/solver/batch/list"
)

// Gap is a shard that the files do not cover.
type Gap struct {
	Shard   Shard
	Left    uint64 // its deals that no file has
	Path    string // its unfinished file; empty if it has none
	Damaged int    // blocks of that file that failed their checksum
}

// cut is one way to cut a survey's deals into shards.
type cut struct {
	deals  longDeals
	sample Sample
	shards int
}

func (h *header) cut() cut { return cut{h.whole, h.Sample, h.Shard.Count} }

// oneSample reports whether the files are shards of one sample. Those have no deal
// twice, so their counts say what is left, and no memory is needed for their deals.
func (r *Results) oneSample() bool {
	first := r.files[0].header.cut()
	return first.sample.Size > 0 && !slices.ContainsFunc(r.files, func(f *file) bool { return f.header.cut() != first })
}

// gaps lists the missing and unfinished shards after a sweep, and counts the deals that they
// lack. It takes the set of the deals that have a result, unless the files are of oneSample.
func (r *Results) gaps(done Deals) (gaps []Gap, missing uint64, err error) {
	var surveys []*header
	shards := map[cut]map[int][]*file{}
	for _, f := range r.files {
		c := f.header.cut()
		if shards[c] == nil {
			surveys, shards[c] = append(surveys, f.header), map[int][]*file{}
		}
		shards[c][f.header.Shard.Index] = append(shards[c][f.header.Shard.Index], f)
	}
	byCount := r.oneSample()
	var named []Deals
	for _, h := range surveys {
		c, whole := h.cut(), h.Deals
		if c.sample.Size > 0 && h.List == nil && !byCount {
			if whole, err = c.sample.Of(whole, Shard{}); err != nil {
				return nil, 0, err
			}
		}
		for i, part := range whole.Parts(c.shards) {
			gap, files := Gap{Shard: Shard{Index: i, Count: c.shards}}, shards[c][i]
			from, to := gap.Shard.Places(cmp.Or(c.sample.Size, c.deals.Count))
			gap.Left = to - from
			for _, f := range files {
				gap.Path, gap.Damaged, gap.Left = f.Name(), f.damaged, gap.Left-f.best
				if h.List != nil {
					part = f.header.Deals
				}
			}
			if byCount || h.List != nil && files == nil { // only a long list's own shard names its deals
				missing += gap.Left
			} else {
				part = part.Set().Without(done)
				gap.Left, named = part.Len(), append(named, part)
			}
			if gap.Left > 0 {
				gaps = append(gaps, gap)
			}
		}
	}
	return gaps, missing + list.Union(named...).Len(), nil
}
