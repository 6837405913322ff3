import { loadFeature } from "../shell/features.js";
import { recall, teacherKey } from "../shell/storage.js";

/** For whenever the teacher key is seen to own something. */
export function offerRecoverySheet() {
  if (recall("recoveryOfferedFor", "") === teacherKey()) return;
  loadFeature("recovery").then(
    ({ showOffer }) => showOffer(),
    () => {}, // it is offered again at the next save
  );
}
