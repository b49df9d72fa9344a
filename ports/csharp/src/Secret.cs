using Mote.Generated;

namespace Mote;

/// <summary>
/// Holds a key or a context where the collector does not move it, and so leaves no copy. It is wiped once it is
/// disposed and no call is using it, so that no thread ever works with half a key.
/// </summary>
internal sealed class Secret<T> : IDisposable
    where T : struct
{
    private readonly T[] _cell = GC.AllocateArray<T>(1, pinned: true);
    private int _loans;
    private bool _isDisposed;

    ~Secret() => Primitives.Wipe(ref _cell[0]);

    /// <summary>The value, for filling it in before any other thread can have it.</summary>
    internal ref T Unshared => ref _cell[0];

    /// <summary>Lends the value for reading, to any number of threads at once.</summary>
    internal Loan Share() => new(this, isExclusive: false);

    /// <summary>Lends the value for changing, to one thread at a time.</summary>
    internal Loan Lock() => new(this, isExclusive: true);

    internal Secret<T> Clone()
    {
        using Loan original = Lock();
        var copy = new Secret<T>();
        copy.Unshared = original.Value;
        return copy;
    }

    public void Dispose()
    {
        lock (_cell)
        {
            _isDisposed = true;
            WipeIfUnused();
        }
        GC.SuppressFinalize(this);
    }

    private void WipeIfUnused()
    {
        if (_isDisposed && _loans == 0)
        {
            Primitives.Wipe(ref _cell[0]);
        }
    }

    internal readonly ref struct Loan
    {
        private readonly Secret<T> _owner;
        private readonly bool _isExclusive;

        internal Loan(Secret<T> owner, bool isExclusive)
        {
            lock (owner._cell)
            {
                Require(!owner._isDisposed, Status.InvalidState);
                owner._loans++;
                if (isExclusive)
                {
                    Monitor.Enter(owner._cell);
                }
            }
            _owner = owner;
            _isExclusive = isExclusive;
        }

        internal ref T Value => ref _owner._cell[0];

        public void Dispose()
        {
            lock (_owner._cell)
            {
                _owner._loans--;
                _owner.WipeIfUnused();
                if (_isExclusive)
                {
                    Monitor.Exit(_owner._cell);
                }
            }
        }
    }
}
