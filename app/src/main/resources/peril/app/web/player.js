import "./live.js";
import "./forms.js";
