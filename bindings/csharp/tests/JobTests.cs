using System;
using System.Threading;
using Subpixel;

static class JobTests
{
    const string Endless = @"{""scenario"": ""problems/loop-race.toml"", ""goal"": ""x >= 2600"", ""time_limit"": 3000, ""memory"": ""100M""}";

    public static void ACancelledSearchGivesItsBestSoFar()
    {
        var stopper = new CancellationTokenSource();
        Report report = Job.Run("solve", Endless, cancellation: stopper.Token, onProgress: (text, done) =>
        {
            GC.Collect();
            if (text.Contains("best")) stopper.Cancel();
        });
        var game = SubpixelGame.Load("problems/loop-race.toml");
        game.Run(report.Route);
        Expect.True(report.Yes && game["x"] >= 2600);
        Expect.Throws<OperationCanceledException>("", () => Job.Run("verify", @"{""path"": ""reference""}", cancellation: stopper.Token));
    }

    public static void AJobKeepsTheGameAsItWas()
    {
        var game = SubpixelGame.Create("sonic2");
        game.OpenWorld();
        string options = $@"{{""goal"": ""x >= {game["x"] + 20}"", ""buttons"": ""R""}}";
        Pad[] expected = Job.Run("solve", options, game).Route;
        using (Job job = Job.Start("solve", options, game))
        {
            game.SetBounds(new SonicBounds { Right = (int)game["x"] + 1 });
            game.Dispose();
            while (!job.Advance(0.01)) { }
            Expect.True(expected.Length > 0);
            Expect.Same(expected, job.Finish().Route);
            Expect.Throws<SubpixelException>("finished", () => job.Finish());
        }
    }

    public static void AReportHasItsNotesAndACaseThatCannotBeReadThrows()
    {
        Report report = Job.Run("run", @"{""scenario"": ""problems/gap.toml"", ""keys"": ""R"", ""set"": ""walk_speed=3.3px""}");
        Expect.True(report.Notes[0].Contains("walk_speed"));
        Expect.Throws<SubpixelException>("loop.toml", () =>
            Job.Run("verify", @"{""path"": [""reference/sonic2/loop.toml"", ""reference/tmnt""], ""set"": ""short_tick=5""}"));
    }

    public static void APatchGivesBytes()
    {
        Report report = Job.Run("patch", @"{""format"": ""genie""}", SubpixelGame.Create("sonic2", "gravity=40"));
        Expect.True(report.Bytes.Length > 0 && report.Route.Length == 0);
    }

    public static void ACallbackMayThrowOrMisuseItsJob()
    {
        Expect.Throws<FormatException>("ours", () => Job.Run("solve", Endless, onProgress: (text, done) => { throw new FormatException("ours"); }));
        Expect.Throws<FormatException>("checkpoint", () => SubpixelGame.LoadWith("examples/levels/park.toml", "{}", note => { throw new FormatException(note); }));
        Job job = null;
        job = Job.Start("solve", Endless, onProgress: (text, done) => job.Finish());
        Expect.Throws<InvalidOperationException>("at work", () => job.Advance(0.01));
        job.Dispose();
        job = Job.Start("solve", Endless, onProgress: (text, done) => job.Dispose());
        job.Advance(0.01);
        Expect.Throws<ObjectDisposedException>("", () => job.Advance(0.01));
    }
}
