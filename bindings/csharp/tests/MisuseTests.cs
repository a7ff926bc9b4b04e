using System;
using System.Linq;
using System.Threading.Tasks;
using Subpixel;

static class MisuseTests
{
    public static void BadInputIsAnArgumentExceptionWithTheLibrarysMessage()
    {
        var game = SubpixelGame.Create("sonic2");
        Expect.Throws<ArgumentException>("sonic2", () => SubpixelGame.Create("sonic22"));
        Expect.Throws<ArgumentException>("é.toml", () => SubpixelGame.Load("é.toml"));
        Expect.Throws<ArgumentException>("ground_speed", () => game["ground_sped"] = 1);
        Expect.Throws<ArgumentException>("goal", () => Job.Run("solve", "{\"gaol\": 1}", game));
        Expect.Throws<ArgumentException>("NUL", () => game.GetText("x\0y"));
        Expect.Throws<ArgumentException>("-1", () => game[-1] = 1);
        Expect.Throws<ArgumentException>("call BeginFrame", () => game.Kill());
        Expect.Throws<ArgumentException>("not a Sonic game", () => SubpixelGame.Create("tmnt").OpenWorld());
        Expect.Throws<ArgumentException>("aim", () => { game.OpenWorld(); game.BeginFrame(0); game.ThrowFrom(new SonicSpring { Aim = (SonicAim)99 }); });
        Expect.Throws<ArgumentNullException>("", () => SubpixelGame.Create(null));
        Expect.Equal("", default(ValueInfo).Name);
    }

    public static void WrongLengthsAreRefused()
    {
        var game = SubpixelGame.Create("sonic2");
        Batch batch = game.CreateBatch(4);
        Action[] mistakes =
        {
            () => game.Run(new Pad[4], new StepEvents[3]),
            () => game.Run(new Pad[4], null, new StepEvents[3]),
            () => game.RunColumns(new Pad[4], new[] { 0, 1 }, new long[7]),
            () => game.Save(new byte[3]),
            () => game.Restore(new byte[3]),
            () => game.ReadTerrain(0, 0, 4, 4, new SonicSolid[15]),
            () => batch.Step(new Pad[3]),
            () => batch.Step(new Pad[4], new StepEvents[3]),
            () => batch.Get(0, new long[3]),
            () => SonicShape.FromMask(new ushort[15]),
            () => SonicShape.FromArrays(new sbyte[17], new sbyte[16], 0),
            () => Tmnt.Create(new ushort[3], 0, 0),
            () => Puyo.Resolve(new PuyoBoard[2], new PuyoChain[1]),
            () => default(PuyoBoard).PlayAll(new PuyoPair(PuyoCell.Red, PuyoCell.Red), new PuyoOutcome[3]),
        };
        foreach (Action mistake in mistakes) Expect.Throws<SubpixelException>("must be", mistake);
        game.Run(default(ReadOnlySpan<Pad>));
        Expect.Same(SubpixelGame.Create("sonic2").Save(), game.Save());
    }

    public static void ADisposedHandleThrowsAndAForgottenOneIsCollected()
    {
        var game = SubpixelGame.Create("sonic2");
        SubpixelGame copy = game.Clone();
        game.Dispose();
        game.Dispose();
        Expect.Throws<ObjectDisposedException>("", () => game.Step());
        Expect.Throws<ObjectDisposedException>("", () => Job.Run("run", "{}", game));
        for (int i = 0; i < 1000; ++i) copy.Clone().CreateBatch(9);
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Expect.True(copy.Step(Pad.A) != StepEvents.None);
    }

    public static void TwoThreadsTakeTurnsWithOneGame()
    {
        SubpixelGame shared = SubpixelGame.Create("sonic2"), alone = shared.Clone();
        Pad[] stretch = Pads.Parse("R*300 L*300 A*50");
        Parallel.For(0, 400, _ => shared.Run(stretch));
        for (int i = 0; i < 400; ++i) alone.Run(stretch);
        Expect.Same(alone.Save(), shared.Save());
    }

    public static void ThreadsThatChangeASharedWorldOrDisposeOfItCrashNothing()
    {
        for (int round = 0; round < 10; ++round)
        {
            var game = SubpixelGame.Load("examples/levels/park.toml");
            game.OpenWorld();
            SubpixelGame second = game.Clone();
            Batch batch = game.CreateBatch(64);
            byte[] start = game.Save();
            var random = new Random(round);
            Action[] loops =
            {
                () => second.Run("R*50 RA*9"),
                () => { batch.Step(new Pad[64]); game.Run("R*99"); },
                () => { game.BeginFrame(Pad.Right); game.Restore(start); game.Kill(); game.Reset(); game.EndFrame(); },
                () => game.PlaceCell(random.Next(20), 22, SonicShape.FromMask(Enumerable.Range(0, 16).Select(_ => (ushort)random.Next()).ToArray())),
            };
            Task.WaitAll(loops.Select(loop => Task.Factory.StartNew(() =>
            {
                for (int turn = 0; turn < 200; ++turn)
                {
                    try { loop(); }
                    catch (SubpixelException) { }
                    catch (ObjectDisposedException) { return; }
                }
                if (loop == loops[3]) game.Dispose();
            }, TaskCreationOptions.LongRunning)).ToArray());
            Expect.True(game.IsClosed);
            second.Restore(start);
            Expect.Same(start, second.Save());
        }
    }
}
