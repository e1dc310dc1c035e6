import { useEffect, useRef, useState } from "preact/hooks";
import { type Presentation, useRenderHost } from "../bout/hud/render-host.ts";
import { useServices } from "../ui/services.ts";

/** The exhibition bout behind the menus. It is loaded when a screen first wants it, and kept from then on. */
export function Backdrop() {
  const services = useServices();
  const renderHost = useRenderHost();
  const frame = useRef<HTMLDivElement>(null);
  const [exhibition, setExhibition] = useState<Presentation>();
  const wanted = services.backdrop.users.value > 0;
  useEffect(() => {
    if (!wanted || !frame.current) return;
    if (exhibition) return renderHost.present(frame.current, exhibition);
    import("./exhibition.ts").then(
      ({ createExhibition }) => setExhibition((made) => made ?? createExhibition(services)),
      // The menus work as well before a plain sky.
      () => {},
    );
  }, [wanted, exhibition]);
  return <div class="backdrop" ref={frame} hidden={!wanted} />;
}
