import { useEffect } from "preact/hooks";
import { shutOutBy } from "../net/call.ts";
import { me } from "../net/enter.ts";
import { Loading } from "../parts/loaded.tsx";
import { ShutOut } from "../screens/shut-out.tsx";
import { Header } from "./header.tsx";
import { dismiss, Notices } from "./notices.tsx";
import { Question } from "./question.tsx";
import { address } from "./router.ts";
import { screenAt } from "./screens.tsx";

export function App() {
  const { path } = address.value;
  const problem = shutOutBy.value;
  useEffect(() => {
    addEventListener("popstate", dismiss);
    return () => removeEventListener("popstate", dismiss);
  }, []);
  return (
    <>
      <Header isIn={Boolean(me.value) && !problem} />
      <main key={path}>
        {problem ? <ShutOut problem={problem} /> : me.value ? screenAt(path) : <Loading />}
      </main>
      <Question />
      <Notices />
    </>
  );
}
