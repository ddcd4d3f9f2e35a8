import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Loading, Trouble } from "./loaded.tsx";

/** A screen that is fetched only when it is first visited, to keep the first load small. */
export function lazy(load: () => Promise<ComponentType>): ComponentType {
  return function Lazy() {
    const [loaded, setLoaded] = useState<{ Screen?: ComponentType }>();
    useEffect(() => {
      load().then(
        (Screen) => setLoaded({ Screen }),
        () => setLoaded({}),
      );
    }, []);
    if (!loaded) return <Loading />;
    if (loaded.Screen) return <loaded.Screen />;
    // After an upgrade its file has another name, which only a reload can learn.
    return <Trouble problem={{ code: "not-loaded" }} retry={() => location.reload()} />;
  };
}
