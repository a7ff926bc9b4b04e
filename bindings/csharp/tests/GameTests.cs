using System;
using System.Linq;
using Subpixel;

static class GameTests
{
    public static void StepRunColumnsAndABatchAgreeInEveryGame()
    {
        var random = new Random(1);
        Expect.True(SubpixelGame.Names().Contains("sonic2"));
        foreach (string name in SubpixelGame.Names())
        {
            using (SubpixelGame game = SubpixelGame.Create(name), runner = game.Clone(), tracer = game.Clone())
            using (Batch batch = game.CreateBatch(2))
            {
                Pad[] inputs = Enumerable.Range(0, 600).Select(_ => (Pad)random.Next() & game.Info.Buttons).ToArray();
                int[] fields = { game.FindField("x"), game.FindField("y") };
                StepEvents[] events = new StepEvents[inputs.Length], pair = new StepEvents[2];
                long[] values = new long[2 * inputs.Length], xs = new long[2];
                runner.Run(Pads.Parse(Pads.Format(inputs)), events);
                tracer.RunColumns(inputs, fields, values);
                for (int frame = 0; frame < inputs.Length; ++frame)
                {
                    batch.Step(new[] { Pad.None, inputs[frame] }, pair);
                    batch.Get(fields[0], xs);
                    Expect.Same(new[] { events[frame], events[frame] }, new[] { game.Step(inputs[frame]), pair[1] });
                    Expect.Same(new[] { game["x"], game["y"], game["x"] }, new[] { values[frame], values[inputs.Length + frame], xs[1] });
                }
                Expect.Same(game.Save(), runner.Save());
                batch.Restore(0, game.Save());
                runner.Reset();
                runner.Restore(batch.Save(0));
                Expect.Same(game.Save(), runner.Save());
            }
        }
    }

    public static void RulesAndFieldsChange()
    {
        var game = SubpixelGame.LoadText(System.IO.File.ReadAllText("problems/gap.toml"), settings: "short_tick=5");
        Expect.Equal(5, game.GetRule("short_tick"));
        game = SubpixelGame.Create("sonic2");
        game.SetRules("gravity=0.25px");
        game.SetRule("drop_dash", 1);
        game.SetStart("x", 500);
        game["x_vel"] = -300;
        Expect.Same(new long[] { 64, 1, 500, -300 }, new[] { game.GetRule("gravity"), game.GetRule("drop_dash"), game["x"], game["x_vel"] });
        Batch batch = game.CreateBatch(2);
        batch.Set(game.FindField("x"), new long[] { 300, 400 });
        game.Restore(batch.Save(1));
        Expect.Equal(400, game["x"]);
        Expect.Equal(56, game.Rules().Single(rule => rule.Name == "gravity").Stock);
        Expect.True(game.Step(Pad.A).HasFlag(game.Events().Single(each => each.Name == "jumped").Bit));
    }

    public static void OwnObjectsActOnOwnTerrain()
    {
        SonicShape block = SonicShape.FromMask(Enumerable.Repeat(ushort.MaxValue, 16).ToArray());
        var level = new SonicLevel { Columns = 64, Rows = 16, Shapes = { block } };
        level.AddLayer(Enumerable.Range(0, 64 * 16).Select(i => new SonicCell { Solid = i >= 64 * 12 ? SonicSolid.Solid : 0 }).ToArray());
        foreach (string name in new[] { "sonic2", "mania" })
        {
            SubpixelGame game = Sonic.Create(name, level, 100, 172);
            game.OpenWorld();
            var crate = new SonicBody(160, 160, 32, 32);
            ushort memory = 0;
            SonicSide side = SonicSide.None;
            for (int frame = 0; frame < 90; ++frame)
            {
                game.BeginFrame(Pad.Right);
                side = game.Box(crate, ref memory);
                game.EndFrame();
            }
            Expect.Equal(SonicSide.Left, side);
            Expect.Equal("push", game.GetPose().Name);

            game.BeginFrame(Pad.None);
            Expect.True(game.Ring((int)game["x"], 172) && !game.IsAttacking() && game.Hurt(crate));
            Expect.True(game.EndFrame().HasFlag(game.FindEvent("rings_lost")));

            Expect.Equal(6, game.Probe(40, 185, SonicLook.Down)?.Distance);
            game.BreakCell(2, 12);
            Expect.True(game.Probe(40, 185, SonicLook.Down) == null);
            game.PlaceCell(2, 11, block, SonicSolid.Top);
            var pixels = new SonicSolid[2];
            game.ReadTerrain(40, 191, 1, 2, pixels);
            Expect.Same(new[] { SonicSolid.Top, SonicSolid.Empty }, pixels);
            game.SetBounds(new SonicBounds { WaterY = 150 });
            Expect.Equal(150, game.GetBounds().WaterY);
        }
    }

    public static void AMapGivesItsObjects()
    {
        using (SonicMap map = SonicMap.Load("examples/levels/park.tmx"))
        {
            int index = map.Objects.ToList().FindIndex(each => each.Type == "platform");
            Expect.Equal(1136, map.Objects[index].Left);
            Expect.Same(new[] { "0.75", null }, new[] { map.Property(index, "dx"), map.Property(index, "dz") });
        }
        var game = SubpixelGame.Load("examples/levels/park.toml");
        game.Run("R*90");
        Expect.Same(new[] { true, true, true, false }, game.ObjectsIn(new SonicRect { Right = 400, Bottom = 400 }).Select(each => each.Gone));
    }

    public static void TheNesGamesAndTheDropDashWork()
    {
        var rows = new ushort[Tmnt.Rows];
        rows[10] = ushort.MaxValue;
        var cells = new NinjaGaidenCell[NinjaGaiden.Columns * NinjaGaiden.Rows];
        cells.AsSpan(16 * 8, 16).Fill(NinjaGaidenCell.Floor);
        SubpixelGame turtle = Tmnt.Create(rows, 40, 60), ryu = NinjaGaiden.Create(cells, 40, 150);
        turtle.Run(".*60");
        ryu.Run(".*60");
        Expect.Same(new long[] { 140, 192 }, new[] { turtle["y"], ryu["y"] });

        var landing = new DropDashLanding { LeftHeld = true };
        DropDash.Launch(ref landing, 8, 12);
        Expect.True(landing.GroundSpeed == -8 && landing.FacingLeft);
    }

    public static void EachPuyoOutcomeIsAPlacementResolvedAndItsKeysPlayIt()
    {
        PuyoBoard board = PuyoBoard.Parse("RG.... RG.... RG....");
        var pair = new PuyoPair(PuyoCell.Red, PuyoCell.Green);
        PuyoOutcome[] outcomes = board.PlayAll(pair, new PuyoOutcome[Puyo.Placements]).ToArray();
        Expect.Equal(board.Placements().Length, outcomes.Length);
        foreach (PuyoOutcome outcome in outcomes)
        {
            PuyoBoard alone = board;
            alone.Place(pair, outcome.Placement);
            Expect.Equal(outcome.Chain, alone.Resolve());
            Expect.Equal(outcome.Board.ToString(), alone.ToString());
            PuyoReview review = board.Review(board.FindRoute(outcome.Placement, out PuyoRoute route));
            Expect.True(review.Placement.Equals(outcome.Placement) && review.Frames == route.Frames);
        }

        var builder = PuyoBuilder.Create(board, new[] { pair, pair }, new PuyoBuildSettings { Width = 4, Depth = 3, Guesses = 1 });
        Expect.True(!builder.Advance(1) && builder.Advance() && builder.Candidates()[0].Why.Contains(" "));

        SubpixelGame match = Puyo.Create(new[] { new PuyoSide { Board = board, Pairs = { pair } }, new PuyoSide() });
        Expect.Equal(PuyoCell.Green, match.GetBoard()[1, 13]);
        var computer = PuyoComputer.Create("greedy", 1);
        for (int frame = 0; frame < 900; ++frame) match.Step(computer.Play(match));
        Expect.True(match["score2"] > match["score"]);
    }
}
