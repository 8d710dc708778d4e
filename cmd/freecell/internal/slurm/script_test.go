package slurm

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestIndexList(t *testing.T) {
	if got := IndexList([]int{0, 1, 2, 5, 7, 8}); got != "0-2,5,7-8" {
		t.Errorf("got %s", got)
	}
}

// A stand-in for sbatch runs each job at once, and one for the program lists its arguments.
func TestWordsStayText(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil || runtime.GOOS == "windows" {
		t.Skip("needs a POSIX shell")
	}
	const odd = `a b'c"d $(echo e) ` + "`echo f` * ;%"
	tools := t.TempDir()
	dir := filepath.Join(t.TempDir(), odd)
	for name, text := range map[string]string{
		"sbatch": `printf '%s\n' "$@" >>"$DIR/seen"; cd "$DIR"; SLURM_ARRAY_TASK_ID=2 SLURM_JOB_ID=8 sh; echo '7;cluster'`,
		odd:      `printf '%s\n' "$@" >>seen`,
	} {
		if err := os.WriteFile(filepath.Join(tools, name), []byte("#!/bin/sh\n"+text), 0o777); err != nil {
			t.Fatal(err)
		}
	}
	script, err := Plan{
		Executable: filepath.Join(tools, odd), Dir: dir, Shards: 6, Pending: []int{2, 5}, Throttle: 1, Format: "csv",
		Batch: []string{"--deals=" + odd}, Sbatch: Options{wait: true, rest: []string{"--comment", odd}},
	}.Script()
	if err != nil {
		t.Fatal(err)
	}
	shell := exec.Command("sh", "-c", script)
	shell.Env = append(os.Environ(), "DIR="+dir, "PATH="+tools+":"+os.Getenv("PATH"))
	if output, err := shell.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	seen, _ := os.ReadFile(filepath.Join(dir, "seen"))
	for word, want := range map[string]int{
		odd: 2, "--chdir=" + dir: 2, "--deals=" + odd: 1, "--wait": 1, "--array=2,5%1": 1,
		"--shard=2/6": 1, "--out=shard-2-of-6.jsonl": 1, "--dependency=afterany:7": 1, "--clusters=cluster": 1,
	} {
		if got := strings.Count(string(seen), "\n"+word+"\n"); got != want {
			t.Errorf("%q was passed %d times, want %d, in\n%s", word, got, want, seen)
		}
	}
	if _, err := os.Stat(filepath.Join(dir, "merged.csv")); err != nil {
		t.Error(err)
	}
}
