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

    ~Secret() => Wipe();

    internal delegate Status Change(ref T value);

    internal delegate Status Change<TOther>(ref T value, in TOther other);

    internal delegate bool Comparison(in T a, in T b);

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

    /// <summary>A changed copy, for the operators of an immutable type.</summary>
    internal Secret<T> After(Change change)
    {
        Secret<T> copy = Clone();
        return copy.KeepIf(change(ref copy.Unshared));
    }

    internal Secret<T> After<TOther>(Change<TOther> change, Secret<TOther> operand)
        where TOther : struct
    {
        using var other = operand.Share();
        Secret<T> copy = Clone();
        return copy.KeepIf(change(ref copy.Unshared, other.Value));
    }

    internal bool Matches(Comparison isEqual, Secret<T> other)
    {
        using Loan a = Share(), b = other.Share();
        return isEqual(a.Value, b.Value);
    }

    /// <summary>Takes the status of the call that filled the value in. A failure wipes it, and throws.</summary>
    internal Secret<T> KeepIf(Status status)
    {
        if (status != Status.Ok)
        {
            Dispose();
            throw new MoteException(status);
        }
        return this;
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
            Wipe();
        }
    }

    private void Wipe()
    {
        if (_cell is SecretBytes[] held)
        {
            Primitives.Wipe(held[0].Bytes.AsSpan());
        }
        Primitives.Wipe(ref _cell[0]);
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

/// <summary>A pinned array that a <see cref="Secret{T}"/> owns, for a secret whose length varies.</summary>
internal readonly record struct SecretBytes(byte[] Bytes);
