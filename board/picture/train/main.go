// Command train makes the picture reader's weights from cards that it draws itself.
// docs/pictures.md has the commands that made those in use.
package main

import (
	"flag"
	"io/fs"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"golang.org/x/image/font/sfnt"

	"github.com/freecell/freecell/board/picture/internal/net"
	"github.com/freecell/freecell/board/picture/internal/sight"
)

// A course is how one net is trained.
type course struct {
	net     func() net.Net
	samples func(*scene) []*sample
	teach   func(t *learner, in *net.Grid, batch []*sample) (loss float64)
	batch   int
}

func courses() map[string]course {
	return map[string]course{
		"rank": {sight.RankNet, (*scene).rankSamples, teachRanks, 128},
		"suit": {sight.SuitNet, (*scene).suitSamples, teachSuits, 32},
	}
}

func main() {
	fonts := flag.String("fonts", "", "a `folder` with TrueType and OpenType fonts")
	seed := flag.Uint64("seed", 1, "the seed of all choices")
	scenes := flag.Int("scenes", 30000, "how many pictures to draw")
	passes := flag.Int("passes", 3, "how often to learn from each")
	flag.Parse()
	c, ok := courses()[flag.Arg(0)]
	if !ok || flag.NArg() != 2 || *fonts == "" {
		log.Fatal("usage: train -fonts FOLDER [-seed N] [-scenes N] [-passes N] rank|suit FILE")
	}
	must(0, os.WriteFile(flag.Arg(1), c.train(loadFonts(*fonts), *seed, *scenes, *passes), 0o666))
}

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}

// loadFonts reads the upright text fonts in a folder, in the order of their paths.
func loadFonts(folder string) (fonts []*sfnt.Font) {
	unfit := regexp.MustCompile(`(?i)ital|obli|thin|hair|(extra|ultra)light|math|symbol|dingbat|D050|Z003|chorus|code|display|_K|I\.`)
	must(0, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if ext := filepath.Ext(path); err == nil && entry.Type().IsRegular() && (ext == ".ttf" || ext == ".otf") && !unfit.MatchString(entry.Name()) {
			fonts = append(fonts, must(sfnt.Parse(must(os.ReadFile(path)))))
		}
		return err
	}))
	if len(fonts) == 0 {
		log.Fatalf("no .ttf or .otf fonts in %s", folder)
	}
	return fonts
}

func (c course) train(fonts []*sfnt.Font, seed uint64, scenes, passes int) []byte {
	r := rand.New(rand.NewPCG(seed, 0))
	var samples []*sample
	for range scenes {
		samples = append(samples, c.samples(newScene(r, fonts))...)
	}
	log.Printf("%d samples from %d fonts", len(samples), len(fonts))
	t, in := newLearner(c.net(), r), new(net.Grid)
	for pass := range passes {
		r.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		// Most of the easy ones wait for a later pass: they have little to teach.
		lesson := slices.DeleteFunc(slices.Clone(samples), func(s *sample) bool { return s.easy && r.IntN(6) > 0 })
		loss, seen := 0.0, 0
		for batch := range slices.Chunk(lesson, c.batch) {
			loss, seen = loss+c.teach(t, in, batch), seen+len(batch)
			done := (float64(pass) + float64(seen)/float64(len(lesson))) / float64(passes)
			t.step(.003 * min(.02+50*done, 1, 1.5*(1-done)))
		}
		log.Printf("pass %d: loss %.4f on %d samples", pass+1, loss/float64(seen), seen)
	}
	return t.net.Save()
}

func teachRanks(t *learner, in *net.Grid, batch []*sample) (loss float64) {
	for part := range slices.Chunk(batch, 8) { // what fits in the cache
		var views []sight.View
		for _, s := range part {
			views = append(views, s.View)
		}
		all := t.net.Run(sight.Fill(in, views...))
		gradients := make([]float32, len(all.V))
		for i, s := range part {
			out, gradient := all.V[i*all.C:], gradients[i*all.C:]
			own := choose(gradient, out, s.class, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13)
			loss, s.easy = loss+own, own < .004
			for j := 0; j < len(s.shift) && s.class > 0; j++ {
				gradient[sight.Right+j] = .4 * min(max(out[sight.Right+j]-s.shift[j], -1), 1)
			}
		}
		t.blame(gradients)
	}
	return loss
}

// teachSuits teaches the choice among all suits, and again that between the two of a colour, whose loss it returns.
func teachSuits(t *learner, in *net.Grid, batch []*sample) (loss float64) {
	for _, s := range batch {
		for row := range slices.Chunk(s.Grey, s.W) {
			slices.Reverse(row) // suits are symmetric, so each pass can have a new picture
		}
		out := t.net.Run(sight.Fill(in, s.View)).V
		gradient := make([]float32, len(out))
		loss += choose(gradient, out, s.class, s.class, 3-s.class)
		if s.easy = choose(gradient, out, s.class, 0, 1, 2, 3) < .02; !s.easy {
			t.blame(gradient)
		}
	}
	return loss
}
