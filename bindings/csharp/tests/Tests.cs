// Runs every public method of the classes whose names end in Tests, from the repository's top folder.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

static class Expect
{
    public static void True(bool fact) => Equal(true, fact);

    public static void Equal<T>(T expected, T actual)
    {
        if (!Equals(expected, actual)) throw new Exception($"expected {expected}, and got {actual}");
    }

    public static void Same<T>(IEnumerable<T> expected, IEnumerable<T> actual) =>
        Equal(string.Join(" ", expected), string.Join(" ", actual));

    public static void Throws<T>(string words, Action action) where T : Exception
    {
        try { action(); }
        catch (T exception) when (exception.Message.Contains(words)) { return; }
        throw new Exception($"expected a {typeof(T).Name} that says \"{words}\"");
    }

    static int Main()
    {
        int failed = 0;
        foreach (MethodInfo test in typeof(Expect).Assembly.GetTypes().Where(type => type.Name.EndsWith("Tests"))
                     .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)))
        {
            try
            {
                test.Invoke(null, null);
                Console.WriteLine($"ok      {test.Name}");
            }
            catch (TargetInvocationException failure)
            {
                Console.WriteLine($"FAILED  {test.Name}: {failure.InnerException}");
                failed = 1;
            }
        }
        return failed;
    }
}
