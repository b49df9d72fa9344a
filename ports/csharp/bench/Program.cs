// Prints the lines of docs/benchmarks.md, for Mote and for .NET's own classes, which call the system's library.
using System.Diagnostics;
using Mote.Bench;

var wanted = Cases.All().Where(each => args.Length == 0 || args.Any(each.Operation.Contains));
foreach (Case[] rivals in wanted.GroupBy(each => each.Operation).Select(group => group.ToArray()))
{
    var timers = rivals.Select(each => new BatchTimer(each.Prepare())).ToArray();
    int batches = timers.Any(timer => timer.Fastest > 5000) ? 5 : 60;
    for (int batch = 0; batch < batches; batch++)
    {
        Array.ForEach(timers, timer => timer.RunBatch());
    }
    foreach (var (each, timer) in rivals.Zip(timers))
    {
        Console.WriteLine($"{each.Operation}\t{each.Implementation}\t{timer.Fastest:F3}");
    }
}

/// <summary>Times batches of about a millisecond.</summary>
internal sealed class BatchTimer
{
    private readonly Action<int> _call;
    private int _calls;

    public BatchTimer(Action<int> call)
    {
        _call = call;
        call(0);
        RunBatch();
    }

    /// <summary>The mean of the fastest batch, in microseconds.</summary>
    public double Fastest { get; private set; } = double.PositiveInfinity;

    public void RunBatch()
    {
        int count = 1 + (int)(1000 / Fastest);
        long start = Stopwatch.GetTimestamp();
        for (int i = 0; i < count; i++)
        {
            _call(_calls++ % Cases.KeyCount);
        }
        Fastest = Math.Min(Fastest, Math.Max(Stopwatch.GetElapsedTime(start).TotalMicroseconds, 0.1) / count);
    }
}
