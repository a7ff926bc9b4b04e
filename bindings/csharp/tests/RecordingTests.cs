using System;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using Subpixel;

static class RecordingTests
{
    // FNV-1a, as Signature in core/replay.hpp.
    static ulong Sign(ulong hash, long value)
    {
        for (int shift = 0; shift < 64; shift += 8) hash = (hash ^ ((ulong)value >> shift & 0xFF)) * 0x100000001B3;
        return hash;
    }

    static SubpixelGame LoadCase(string scenario, string trace)
    {
        var fields = File.ReadLines(trace).First().Split(',').Except(new[] { "frame", "input", "input2", "lag" });
        try { return SubpixelGame.LoadWith(scenario, $"{{\"fields\": [\"{string.Join("\", \"", fields)}\"]}}"); }
        catch (SubpixelException exception) when (exception.Message.Contains("disassembly")) { return null; }
    }

    public static void SteppingEveryRecordingGivesTheNativeSignature()
    {
        ulong hash = 0xCBF29CE484222325;
        int frames = 0;
        foreach (string scenario in Directory.GetFiles("reference", "*.toml", SearchOption.AllDirectories)
                     .OrderBy(path => path.Replace('/', '\0'), StringComparer.Ordinal))
        {
            string trace = Path.ChangeExtension(scenario, "csv");
            using (SubpixelGame game = File.Exists(trace) ? LoadCase(scenario, trace) : null)
            {
                if (game == null) continue;
                ValueInfo[] fields = game.Fields();
                int[] columns = Enumerable.Range(0, fields.Length).Where(i => fields[i].Traced).ToArray();
                foreach (Pad input in game.LoadInputs(trace))
                {
                    game.Step(input);
                    ++frames;
                    foreach (int i in columns)
                    {
                        if (fields[i].Kind != ValueKind.Text) hash = Sign(hash, game[i]);
                        else foreach (char letter in game.GetText(fields[i].Name)) hash = Sign(hash, letter);
                    }
                }
            }
        }
        Console.WriteLine($"        {frames} frames, signature {hash:x16}");
        string native = Environment.GetEnvironmentVariable("NATIVE_BENCH");
        Expect.Equal(Regex.Match(native, "\"signature\": ?\"(\\w+)").Groups[1].Value, $"{hash:x16}");
    }

    public static void TheRecordedPuyoBoardsResolveAsTheyDid()
    {
        string[][] rows = File.ReadLines("reference/puyo-chains.csv").Skip(1).Select(line => line.Split(',')).ToArray();
        var chains = new PuyoChain[rows.Length];
        Puyo.Resolve(rows.Select(row => PuyoBoard.Parse(row[0])).ToArray(), chains);
        Expect.True(rows.Length > 100);
        Expect.Same(rows.Select(row => $"{row[1]}:{row[2]}"), chains.Select(chain => $"{chain.Links}:{chain.Score}"));
    }
}
